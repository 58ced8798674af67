import { startChat } from './chat.ts';
import { startSources } from './sources.ts';
import { startStages } from './stages.ts';
import { startViews } from './views.ts';

startViews();
startChat();
startStages();
startSources();
