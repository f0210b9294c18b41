const presets = [
  { title: 'Longsword', spec: '1d8+3' },
  { title: 'Fireball', spec: '8d6' },
];
const [shown, pool] = document.querySelectorAll('input');
const section = document.querySelector('section');
const rolls = [];

function record(event) {
  rolls.push(`${event.detail.result.notation} = ${event.detail.result.total}`);
  document.querySelector('output').textContent = rolls.join(', ');
}

function update() {
  if (!shown.checked) return section.replaceChildren();
  if (!section.firstChild) {
    section.append(document.querySelector('template').content.cloneNode(true));
    const panel = section.querySelector('dice-panel');
    panel.presets = presets;
    section.querySelector('#initiative').addEventListener('click', () => panel.roll('1d20+2'));
  }
  section.querySelector('dice-panel').pool = pool.checked;
  section.querySelector('span').textContent = pool.checked ? '2d4' : '3d10';
}

section.addEventListener('dice-roll', record);
shown.addEventListener('change', update);
pool.addEventListener('change', update);
update();
