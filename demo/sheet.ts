import './shared/site.js';
import './sheet/abilities.js';
import './sheet/fight.js';
