import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import 'dice-elements/dice-panel';
import 'dice-elements/dice-text';
import type { DiceRollEvent } from 'dice-elements';

@Component({
  selector: 'app-dice',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <main>
      <h1>Dice in Angular</h1>
      <label><input id="shown" type="checkbox" checked (change)="shown.set(!shown())" /> Show the dice</label>
      <label><input id="pool" type="checkbox" checked (change)="pool.set(!pool())" /> Gather a pool</label>
      <p>
        Rolls: <output>{{ rolls().join(', ') }}</output>
      </p>
      @if (shown()) {
        <section>
          <dice-panel
            #panel
            [spec]="'2d6+1'"
            [pool]="pool()"
            [presets]="presets"
            log
            (dice-roll)="record($event)"
          />
          <dice-text (dice-roll)="record($event)"
            >The trap deals {{ pool() ? '2d4' : '3d10' }} damage.</dice-text
          >
          <button id="initiative" (click)="panel.roll('1d20+2')">Initiative</button>
        </section>
      }
    </main>
  `,
})
export class Dice {
  presets = [
    { title: 'Longsword', spec: '1d8+3' },
    { title: 'Fireball', spec: '8d6' },
  ];
  shown = signal(true);
  pool = signal(true);
  rolls = signal<string[]>([]);

  record({ detail: { result } }: DiceRollEvent) {
    this.rolls.update((rolls) => [...rolls, `${result.notation} = ${result.total}`]);
  }
}
