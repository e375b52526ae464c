import { classicLook } from './classicLook';
import { lanternLook } from './lanternLook';
import type { MazeLook } from './MazeLook';

export const lookCalled = (id: string): MazeLook => (id === classicLook.id ? classicLook : lanternLook);
