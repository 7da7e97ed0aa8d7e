import pg from 'pg';
import { afterAll, expect, test } from 'vitest';
import { createDatabase, startPostgresProxy } from './index.ts';

const database = await createDatabase();
const proxy = await startPostgresProxy(database.url);
const pool = new pg.Pool({ connectionString: proxy.url });

afterAll(async () => {
  await pool.end();
  await proxy.stop();
  await database.drop();
});

test('leads to a database whose owner is no superuser', async () => {
  const { rows } = await pool.query('SELECT rolsuper, rolcreaterole FROM pg_roles WHERE rolname = current_user');
  expect(rows).toEqual([{ rolsuper: false, rolcreaterole: true }]);
});

test('loses the answer to one statement that was committed', async () => {
  await pool.query('CREATE TABLE notes (note text)');
  const insert = (note) => pool.query('INSERT INTO notes VALUES ($1)', [note]);
  const lost = proxy.loseNextAnswer('marked');
  await insert('plain');
  await expect(insert('marked')).rejects.toThrow('Connection terminated');
  await lost;
  expect(await database.query('TABLE notes')).toEqual([{ note: 'plain' }, { note: 'marked' }]);
  await insert('marked');
});
