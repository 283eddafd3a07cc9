import { Command } from 'commander';
import { addClusterCommand } from './cluster/command';
import { addServeCommand } from './serve/command';

const program = new Command('sietch').description('Play the Dune board game online, with friends or against bots.');

addServeCommand(program);
addClusterCommand(program);

void program.parseAsync();
