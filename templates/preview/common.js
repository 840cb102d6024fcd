// Talking to the server, and making elements. A kit's text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const contents = new WeakMap();

/** Leaves the element alone if `data` is as it was, so that focus and selection survive. */
export function fill(element, data, children) {
  const key = JSON.stringify(data);
  if (contents.get(element) === key) return;
  contents.set(element, key);
  element.replaceChildren(...children(data));
}

export function setOptions(select, options, chosen) {
  fill(select, options, () => options.map(([value, label]) => new Option(label, value)));
  select.value = options.some(([value]) => value === chosen) ? chosen : options[0][0];
}

export const requestHeaders = {};

/** Null if a newer save has overtaken the request, or the server has gone. A refusal has `problems`. */
export async function ask(what, request = {}) {
  try {
    const response = await fetch(`api/${what}`, { method: "POST", headers: requestHeaders, body: JSON.stringify(request) });
    return response.status === 409 ? null : await response.json();
  } catch {
    return null;
  }
}

export const counted = (number, thing) => `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;

export function showProblems(list, problems, goTo) {
  fill(list, problems, () =>
    problems.map((problem) => {
      const place = [problem.file, problem.line].filter(Boolean).join(":");
      const head = make("p", { className: "place" }, make("b", {}, problem.severity), make("span", {}, place));
      if (goTo && problem.pieces?.length) {
        head.append(make("button", { className: "link", onclick: () => goTo(problem.pieces[0]) }, "Show the piece"));
      }
      const hint = problem.hint ? [make("p", { className: "hint" }, problem.hint)] : [];
      return make("li", { className: problem.severity }, head, make("p", {}, problem.message), ...hint);
    }),
  );
}
