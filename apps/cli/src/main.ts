import { Command } from 'commander';
import { addBenchCommand } from './bench/command';
import { addCasesCommand } from './cases/command';
import { addClusterCommand } from './cluster/command';
import { addServeCommand } from './serve/command';
import { addSimulateCommand } from './simulate/command';

const program = new Command('sietch').description('Play the Dune board game online, with friends or against bots.');

addServeCommand(program);
addClusterCommand(program);
addSimulateCommand(program);
addCasesCommand(program);
addBenchCommand(program);

void program.parseAsync();
