import { editorWords } from '../../../text/maze/editor';
import type { EditorWords } from '../../../text/maze/editor/en';
import { useUi } from '../../core/mount';

export const useWords = (): EditorWords => editorWords[useUi().locale.language];
