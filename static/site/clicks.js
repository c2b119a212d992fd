// A quick server answers between the halves of a double click. The second would then act again,
// or on whichever button has moved under the pointer.

function ignoreSecondClick(event) {
  const button = event.target.closest("button");
  if (event.detail > 1 && button?.type === "submit" && button.form?.method === "post") {
    event.preventDefault();
    event.stopPropagation();
  }
}

document.addEventListener("click", ignoreSecondClick, { capture: true });
