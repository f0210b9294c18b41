import { bootstrapApplication } from '@angular/platform-browser';
import { Dice } from './dice';

bootstrapApplication(Dice);
