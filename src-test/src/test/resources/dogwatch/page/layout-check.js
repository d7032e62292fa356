// The body of a function that a test runs in the page. It returns a sentence for each fault in the layout.
const faults = [];
const nameOf = (element) => `${element.id || element.className} "${element.textContent.trim().slice(0, 30)}"`;
for (const target of document.querySelectorAll("button, input, select, [role=slider]")) {
  // This size leaves out the slight shrinking of a button that is being pressed.
  const box = { width: target.offsetWidth, height: target.offsetHeight };
  const onlyToBeRead = target.matches(".square:not(.usable), .key:disabled") || !target.checkVisibility();
  if (!onlyToBeRead && Math.min(box.width, box.height) < 44) {
    faults.push(`${nameOf(target)} is ${box.width} by ${box.height}`);
  }
  if (!onlyToBeRead && !(target.ariaLabel || target.textContent.trim() || target.labels?.length)) {
    faults.push(`${nameOf(target)} has no label`);
  }
}
for (const part of document.querySelectorAll("button, .line, .marking, h2, .reading")) {
  const box = part.getBoundingClientRect();
  if (box.left < 0 || box.right > innerWidth + 0.5) {
    faults.push(`${nameOf(part)} runs off the side`);
  } else if (
    part.matches(".press, .key, .room") &&
    (part.scrollWidth > part.offsetWidth + 1 || part.scrollHeight > part.offsetHeight + 1)
  ) {
    faults.push(`${nameOf(part)} is cut off`);
  }
}
// A bundle gives back the key of a text that it lacks.
const key = document.body.innerText.match(/\b[a-z_]{3,}\.[a-z_]{3,}\b|\{\d\}|\bundefined\b|\bnull\b/);
if (key) {
  faults.push(`"${key[0]}" is shown in place of words`);
}
return faults;
