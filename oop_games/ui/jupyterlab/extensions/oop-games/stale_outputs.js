// Which outputs mislead because their kernel has gone, and what to say in their place.

const WIDGET = "application/vnd.jupyter.widget-view+json";
const IMPORTS = /\boop_games\b|\bimport lesson\b/; // the second is for an instructor's own lesson
const PROGRESS = /^Run this cell to see which of the \d+ exercises/;

// A widget is known by its plain text, which is all that a saved notebook keeps of it.
const KINDS = [
  [/^(Predict|Put in order):/, "This question"],
  [/^An object bench/, "This object bench"],
  [/^A slider through/, "This slider"],
  [/^The maze customizer/, "This maze customizer"],
  [/to play\.$/, "This game"],
];

export const sourceOf = (cell) => cell.model.sharedModel.getSource();
export const outputsOf = (cell) => cell.model.sharedModel.getOutputs();

export function usesOurPackage(cells) {
  return cells.some((cell) => IMPORTS.test(sourceOf(cell)));
}

export function isDone(cell, kernel) {
  return kernel.hasRun(sourceOf(cell)) && !outputsOf(cell).some(({ ename }) => ename);
}

export function hasLiveWidget(cell, kernel) {
  return outputsOf(cell).some(({ data }) => kernel.hasMade(data?.[WIDGET]?.model_id));
}

/** The words of the note that stands in for an output, or null if the output is sound. */
export function noteFor(output, cell, cellsAbove, kernel) {
  const text = [output.data?.["text/plain"] ?? ""].flat().join("");
  const widget = output.data?.[WIDGET];
  if (widget && !kernel.hasMade(widget.model_id)) {
    const kind = KINDS.find(([pattern]) => pattern.test(text))?.[1] ?? "This part of the page";
    return {
      heading: `${kind} is not running`,
      text: "Python was stopped. Press Carry on to run your cells again. Your code is kept.",
    };
  }
  if (PROGRESS.test(text) && !kernel.hasRun(sourceOf(cell))) {
    return { heading: "Your progress is saved", text: "Press Carry on to see it as it is today." };
  }
  const name = output.ename === "NameError" && output.evalue.match(/^name '(\w+)'/)?.[1];
  if (name && isMadeAbove(name, cell, cellsAbove, kernel)) {
    return {
      heading: `Python did not know “${name}”`,
      text: "This cell needs the ones above it to run first. Press Carry on to run them all.",
    };
  }
  return null;
}

/** Would running the cells above define the name? If not, the error is the student's to read. */
function isMadeAbove(name, cell, cellsAbove, kernel) {
  const earlier = kernel.runBefore(sourceOf(cell));
  const skipped = cellsAbove.map(sourceOf).filter((source) => !earlier.includes(source.trim()));
  const missedTheImports =
    kernel.hasRun(sourceOf(cell)) && !earlier.some((source) => IMPORTS.test(source));
  const definitions = [
    String.raw`(class|def) +${name}\b`,
    String.raw`(\w+, *)*${name}(, *\w+)* *=`,
    String.raw`(from \S+ )?import (\([^)]*|.*)\b${name}\b`,
  ];
  const defines = new RegExp(`^(${definitions.join("|")})`, "m");
  return skipped.some(
    (source) => defines.test(source) || (missedTheImports && IMPORTS.test(source)),
  );
}
