import { isMainThread } from 'node:worker_threads';
import { Command } from 'commander';
import { addAdminCommand } from './admin/command';
import { addArenaCommands } from './arena/command';
import { addBenchCommand } from './bench/command';
import { addBusCommand } from './bus/command';
import { addCasesCommand } from './cases/command';
import { addChaosCommand } from './chaos/command';
import { addClusterCommand } from './cluster/command';
import { addReplayCommand } from './replay/command';
import { addServeCommand } from './serve/command';
import { addSimulateCommand } from './simulate/command';
import { workAsThread } from './threads';

const program = new Command('sietch').description('Play the Dune board game online, with friends or against bots.');

addServeCommand(program);
addClusterCommand(program);
addAdminCommand(program);
addBusCommand(program);
addSimulateCommand(program);
addArenaCommands(program);
addCasesCommand(program);
addReplayCommand(program);
addBenchCommand(program);
addChaosCommand(program);

void (isMainThread ? program.parseAsync() : workAsThread());
