import { InvalidArgumentError } from 'commander';

export const wholeNumberFrom =
  (least: number) =>
  (text: string): number => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least}, of up to 15 digits.`);
  };
