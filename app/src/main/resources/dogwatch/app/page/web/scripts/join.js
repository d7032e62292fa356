import { html } from "./html.js";
import { join } from "./link.js";
import { symbol } from "./parts.js";
import { say } from "./setup.js";
import { state } from "./state.js";
import { recall } from "./storage.js";

/** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
function submit(event) {
  event.preventDefault();
  const typed = new FormData(event.currentTarget);
  if (!state.busy) {
    join(String(typed.get("name")), String(typed.get("code") ?? ""));
  }
}

export function joinScreen() {
  return html`<main class="join tone-caution" data-screen="join">
    <div class="sky"><img src="/page/menu/ship.svg" alt="" /></div>
    <form onSubmit=${submit} novalidate>
      <h1>${say("name")}</h1>
      <p>${say("join.how")}</p>
      <label
        >${say("join.name")}<input
          id="name"
          name="name"
          defaultValue=${recall("name")}
          autocomplete="nickname"
          autocapitalize="words"
          spellcheck=${false}
          enterkeyhint="go"
      /></label>
      ${
        state.asksForCode &&
        html`<label
          >${say("join.code")}
          <input
            id="code"
            name="code"
            class="code"
            placeholder=${say("join.code.example")}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck=${false}
            enterkeyhint="go"
          />
          <small>${say("join.code.where")}</small>
        </label>`
      }
      ${state.problem && html`<p class="problem" id="problem" role="alert">${symbol("warning")}${state.problem}</p>`}
      <button id="join" class="press main" aria-disabled=${state.busy}>
        <b>${say(state.busy ? "join.trying" : "join.go")}</b>
      </button>
    </form>
  </main>`;
}
