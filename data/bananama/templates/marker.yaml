defaults: {side: ""}
layers:
  ground: {fill: "{{ color }}"}
  art: {icon: "{{ art }}", box: [22%, 10%, 56%, 56%], color: "{{ side or 'ink' }}"}
  label: {text: "{{ '{' ~ side ~ '} ' if side }}{{ label }}", box: [1.5, 68%, 100%-3, 22%], bold: yes, size: 8, min_size: 7, align: center, valign: middle}
