import { dataOf, type Keelson, type Schemas } from '@keelson/sdk';
import { Link2, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { useSession } from '@/api/session.ts';
import { IconButton } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { formatInstant } from '@/kit/format.ts';
import { reveal } from '@/kit/hidden-characters.ts';
import { CreateButton } from '../create-button.tsx';
import { ShownOnce } from '../shown-once.tsx';
import { MemberFields, memberOf } from './member-fields.tsx';

type Member = Schemas['Member'];
type Invitation = Schemas['Invitation'] & { email: string };

async function invite({ api }: Keelson, { id, email }: Member): Promise<Invitation> {
  return { ...(await dataOf(api.POST('/v1/members/{id}/invitation', { params: { path: { id } } }))), email };
}

function InvitationLink({ url, email, mailed, expiresAt, onClose }: Invitation & { onClose: () => void }): ReactNode {
  const delivery = mailed ? `It was also mailed to ${email}.` : `No mail was sent, so pass it on to ${email}.`;
  return (
    <ShownOnce
      title="Invitation link"
      description={`${delivery} It works once, until ${formatInstant(expiresAt)}.`}
      value={new URL(url, location.origin).href}
      onClose={onClose}
    />
  );
}

export function AddMember(): ReactNode {
  const invitation = useApiMutation(invite);
  return (
    <>
      <ConfirmDialog
        trigger={<CreateButton label="Add member" />}
        title="Add a member"
        action="Add and invite"
        onConfirm={({ api }, fields) => dataOf(api.POST('/v1/members', { body: memberOf(fields) }))}
        onSuccess={(member) => invitation.mutate(member)}
      >
        <MemberFields />
      </ConfirmDialog>
      {invitation.data && <InvitationLink {...invitation.data} onClose={invitation.reset} />}
    </>
  );
}

function Invite({ member }: { member: Member }): ReactNode {
  const [invitation, setInvitation] = useState<Invitation>();
  const name = reveal(member.name);
  return (
    <>
      <ConfirmDialog
        trigger={<IconButton size="sm" icon={Link2} label={`Invite ${name}`} />}
        title={`Make a new link for ${name}?`}
        description="Their earlier link stops working. The new one also helps if they have forgotten their password."
        action="Make link"
        onConfirm={(keelson) => invite(keelson, member)}
        onSuccess={setInvitation}
      />
      {invitation && <InvitationLink {...invitation} onClose={() => setInvitation(undefined)} />}
    </>
  );
}

export function MemberActions({ member }: { member: Member }): ReactNode {
  // The member may be the one who is signed in.
  const { refresh } = useSession();
  const name = reveal(member.name);
  const params = { path: { id: member.id } };
  return (
    <>
      <Invite member={member} />
      <ConfirmDialog
        trigger={<IconButton size="sm" icon={Pencil} label={`Edit ${name}`} />}
        title={`Edit ${name}`}
        description="Keys of theirs that can do more than a new role are revoked."
        action="Save member"
        success="Member saved"
        onConfirm={({ api }, fields) => api.PUT('/v1/members/{id}', { params, body: memberOf(fields) })}
        onSuccess={() => refresh()}
      >
        <MemberFields member={member} />
      </ConfirmDialog>
      <ConfirmDialog
        trigger={<IconButton size="sm" icon={Trash2} label={`Remove ${name}`} />}
        title={`Remove ${name}?`}
        description={`${member.email} loses access to this tenant at once, and their keys are revoked.`}
        action="Remove member"
        danger
        success="Member removed"
        onConfirm={({ api }) => api.DELETE('/v1/members/{id}', { params })}
        onSuccess={() => refresh()}
      />
    </>
  );
}
