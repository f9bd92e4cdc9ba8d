import { CONFIG } from "../game/globals.ts";
import { NumericTerm, OperatorTerm, type RollTerm } from "./terms.ts";

const TERM = /\s*(?:([-+*/])|(?:(\d*)d(\d+|[a-z])([a-z][a-z\d]*)?|(\d+(?:\.\d+)?))(?:\[([^\]]+)\])?)\s*/giy;

/** Dice, numbers and the four operators. Foundry also takes brackets, pools and functions. */
export function parseFormula(formula: string): RollTerm[] {
  const matches = [...formula.matchAll(TERM)];
  if (matches.map(([text]) => text).join("") !== formula) throw new Error(`The sandbox cannot parse "${formula}".`);
  return matches.map(([, operator, count, faces = "", modifiers, number, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number, options });
    const die = {
      number: Number(count || 1),
      faces: Number(faces) || undefined,
      modifiers: modifiers?.match(/[a-z]+\d*/gi) ?? [],
    };
    const Term = CONFIG.Dice.terms[die.faces ? "d" : faces.toLowerCase()];
    if (!Term) throw new Error(`DiceTerm denomination ${faces} is not registered to CONFIG.Dice.terms`);
    return new Term({ ...die, options });
  });
}

export function totalOf(terms: RollTerm[]): number {
  const products: number[] = [];
  let operators: string[] = [];
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operators.push(term.operator);
      continue;
    }
    if (products.length > 0 && operators.length === 0)
      throw new Error("A formula needs an operator between its terms.");
    const value = Number(term.total) * (-1) ** operators.filter((operator) => operator === "-").length;
    if (operators[0] === "*") products.push(Number(products.pop()) * value);
    else products.push(operators[0] === "/" ? Number(products.pop()) / value : value);
    operators = [];
  }
  if (operators.length > 0) throw new Error("A formula cannot end with an operator.");
  return products.reduce((sum, product) => sum + product, 0);
}
