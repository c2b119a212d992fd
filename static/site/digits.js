// The digit that a key press means, if any. The top row of a French keyboard gives its digits
// only with Shift, so the key's place counts too.
export function digitOf(event) {
  return (event.key.match(/^\d$/) ?? event.code.match(/(?<=^Digit)\d/))?.[0];
}
