// A refused nickname is still the teacher's typing, which a live update must keep.

for (const box of document.querySelectorAll("[aria-invalid]")) box.dispatchEvent(new Event("input"));
