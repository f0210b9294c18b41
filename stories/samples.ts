export const road = `2d6,On the salt road
2,A glass wyrm
3-5,2d4 toll collectors
6-8,Wind and a long way to go
9+,A cart with 3d6 singing geese`;

export const wyrm = `The glass wyrm lunges: roll 1d20+7 to hit, for 2d8+4 piercing damage.
Its breath scours the road for 6d6, and 1d4 geese flee.`;
