export const GILT = { light: '#ffe9a3', face: '#f2b93c', shade: '#d4932a', dark: '#96570f' } as const;
export const PLUM = '#5c1440';
export const PINK = '#ff4fa8';
