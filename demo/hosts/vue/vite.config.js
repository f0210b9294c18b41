import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('dice-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
