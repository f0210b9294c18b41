<script setup lang="ts">
import 'dice-elements/dice-panel';
import 'dice-elements/dice-text';
import type { DiceRollEvent } from 'dice-elements';
import { ref, useTemplateRef } from 'vue';

const presets = [
  { title: 'Longsword', spec: '1d8+3' },
  { title: 'Fireball', spec: '8d6' },
];
const shown = ref(true);
const pool = ref(true);
const rolls = ref<string[]>([]);
const panel = useTemplateRef('panel');

function record({ detail: { result } }: DiceRollEvent) {
  rolls.value.push(`${result.notation} = ${result.total}`);
}
</script>

<template>
  <main>
    <h1>Dice in Vue</h1>
    <label><input id="shown" v-model="shown" type="checkbox" /> Show the dice</label>
    <label><input id="pool" v-model="pool" type="checkbox" /> Gather a pool</label>
    <p>
      Rolls: <output>{{ rolls.join(', ') }}</output>
    </p>
    <section v-if="shown">
      <dice-panel ref="panel" spec="2d6+1" :pool="pool" :presets="presets" log @dice-roll="record" />
      <dice-text @dice-roll="record">The trap deals {{ pool ? '2d4' : '3d10' }} damage.</dice-text>
      <button id="initiative" @click="panel?.roll('1d20+2')">Initiative</button>
    </section>
  </main>
</template>
