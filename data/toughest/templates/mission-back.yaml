extends: situation-back
layers:
  ground: {fill: ink lighter 12%}
  rays: {fill: white opacity 9%}
  blast: {box: [50%-22u, 14u, 44u, 44u], shape: circle, fill: accent}
  flash: {box: [50%-26u, 10u, 52u, 52u], rotate: 0, view: [20, 20], path: M9.6 0H10.4V4H9.6ZM9.6 16H10.4V20H9.6ZM0 9.6H4V10.4H0ZM16 9.6H20V10.4H16Z, fill: primary}
  emblem: {icon: time-bomb, box: [50%-15u, 19.5u, 28u, 28u], rotate: 0, outline: none}
  title: {box: [6u, 62u, 100%-12u, 11u]}
  deck: {text: Mission, box: [50%-15u, 74u, 30u, 6.5u], fill: primary, color: white}
