package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Digest;

/** A leak that is open on the schematic. */
final class OpenLeak {
    final int id;
    final int slot;
    final int openedAt;
    DealtLeak breach;
    int heldTicks;

    OpenLeak(int id, int slot, int openedAt, DealtLeak breach) {
        this.id = id;
        this.slot = slot;
        this.openedAt = openedAt;
        this.breach = breach;
    }

    boolean is(SealView.Size size) {
        return breach.size() == size;
    }

    void digest(Digest out) {
        breach.digest(out.add(id).add(slot).add(openedAt).add(heldTicks));
    }
}
