<script lang="ts">
  import 'dice-elements/dice-panel';
  import 'dice-elements/dice-text';
  import type { DicePanel, DiceRollEvent } from 'dice-elements';

  const presets = [
    { title: 'Longsword', spec: '1d8+3' },
    { title: 'Fireball', spec: '8d6' },
  ];
  let shown = $state(true);
  let pool = $state(true);
  let rolls = $state<string[]>([]);
  let panel = $state<DicePanel>();

  function record({ detail: { result } }: DiceRollEvent) {
    rolls.push(`${result.notation} = ${result.total}`);
  }
</script>

<main>
  <h1>Dice in Svelte</h1>
  <label><input id="shown" type="checkbox" bind:checked={shown} /> Show the dice</label>
  <label><input id="pool" type="checkbox" bind:checked={pool} /> Gather a pool</label>
  <p>Rolls: <output>{rolls.join(', ')}</output></p>
  {#if shown}
    <section>
      <dice-panel bind:this={panel} spec="2d6+1" {pool} {presets} log ondice-roll={record}></dice-panel>
      <dice-text ondice-roll={record}>The trap deals {pool ? '2d4' : '3d10'} damage.</dice-text>
      <button id="initiative" onclick={() => panel?.roll('1d20+2')}>Initiative</button>
    </section>
  {/if}
</main>
