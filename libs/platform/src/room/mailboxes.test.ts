import { setImmediate as turn } from 'node:timers/promises';
import { Mailboxes } from './mailboxes';

describe('Mailboxes', () => {
  it("runs one key's jobs in order, while another key's go ahead", async () => {
    const [mailboxes, done] = [new Mailboxes(), [] as string[]];
    const slow = mailboxes.run('a', () => turn().then(() => done.push('a1')));
    const behind = mailboxes.run('a', async () => done.push('a2'));
    const beside = mailboxes.run('b', async () => done.push('b1'));
    await Promise.all([slow, behind, beside]);

    expect(done).toEqual(['b1', 'a1', 'a2']);
  });

  it('goes on after a job fails', async () => {
    const mailboxes = new Mailboxes();
    const failed = mailboxes.run('a', () => Promise.reject(new Error('no')));
    const next = mailboxes.run('a', async () => 'yes');

    await expect(failed).rejects.toThrow('no');
    expect(await next).toBe('yes');
  });
});
