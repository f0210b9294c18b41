// Every demo page loads this module, and one style sheet that starts with site.css.
import '../../components/index.js';
import './events.js';
import './example.js';
import './header.js';
