// Turns typed text into the letters that are played, by the same rules as puzzles/alphabet.py.
import { field } from "./elements.js";

const alphabet = JSON.parse(field?.dataset.alphabet ?? '{"letters": "", "folds": []}');
// A fold replaces some typed text with letters. The server lists the longest first.
const folds = new Map(alphabet.folds);
const partsOf = (text) => [...text.normalize("NFD")];
const mostMarkedFirst = [...alphabet.letters].sort((a, b) => partsOf(b).length - partsOf(a).length);
const foldPatterns = alphabet.folds.map(([text]) => text.replace(/[$(-+.?[-^{-}]/g, "\\$&"));
const PIECE = new RegExp([...foldPatterns, ".\\p{M}*"].join("|"), "gsu");

function inSmallLetters(text) {
  const smallI = alphabet.letters.includes("ı") ? "ı" : "i";
  const composed = text.normalize("NFC").replace(/İ/g, "i").replace(/I/g, smallI);
  return composed.toLowerCase().normalize("NFC");
}

// A letter from outside the alphabet is kept, so that the server can name it in its refusal.
function playedAs(piece) {
  if (folds.has(piece)) return folds.get(piece);
  if (!/^\p{L}/u.test(piece)) return "";
  const parts = partsOf(piece);
  const fits = (own) => own[0] === parts[0] && own.every((part) => parts.includes(part));
  const letter = mostMarkedFirst.find((each) => fits(partsOf(each))) ?? folds.get(parts[0]);
  // Ligatures, full-width and joined forms stand for plain letters, and so does ß.
  const plain = inSmallLetters(piece.normalize("NFKC")).replace("ß", "ss");
  return letter ?? (plain === piece ? [...piece][0] : plain.replace(PIECE, playedAs));
}

export const lettersIn = (text) => [...inSmallLetters(text).replace(PIECE, playedAs)];

// Finds the first character that is neither a letter nor punctuation that this board accepts.
export const strayIn = (text) =>
  text
    .match(/[^\p{L}\p{M}\s]/gu)
    ?.find((mark) => !alphabet.folds.some(([written]) => written.includes(mark)));
