// The screen stays on while a party in play is shown. Start draws the board within its tap, so that tap counts.

import { onDraw, shownView } from "../party/table.js";
import { keepScreenOn } from "../wake-lock.js";

onDraw(() => keepScreenOn(Boolean(shownView()?.inPlay)));
