/** Starts the "Invent a game" page. */

import { reasonOf, request } from "../../net/api.js";
import { showProblem } from "../common/problem.js";
import { InventScreen } from "./screen.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
Promise.all([request("GET", "/api/invent"), request("GET", "/api/games")]).then(
  ([vocabulary, catalogue]) => new InventScreen(app, vocabulary, catalogue),
  (error) => showProblem(app, reasonOf(error)),
);
