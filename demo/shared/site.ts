// Every demo page loads this module and site.css.
import '../../components/index.js';
import './events.js';
import './example.js';
import './header.js';
