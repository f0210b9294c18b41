import './shared/site.js';
import './tables/chests.js';
import './tables/paste.js';
import './tables/streaks.js';
