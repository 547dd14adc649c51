/** Which of Dozen's languages a browser asks for. */

/**
 * The first of its languages that is offered, in any variety: es-MX is es.
 * @param {readonly string[]} wanted tags, the best first
 * @param {string[]} offered codes
 */
export function bestOf(wanted, offered) {
  for (const tag of wanted) {
    const fits = offered.filter((code) => `${tag}-`.toLowerCase().startsWith(`${code}-`.toLowerCase()));
    if (fits.length) return fits.sort((a, b) => b.length - a.length)[0];
  }
  return "en";
}
