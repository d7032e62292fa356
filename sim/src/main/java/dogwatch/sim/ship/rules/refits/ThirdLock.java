package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.SensorRules;

/** One more lock, which by itself takes any threat that comes close. */
final class ThirdLock implements RefitBehaviour {
    private static final double KILOMETRES = 30;

    @Override
    public void standBy(ShipTransaction ship) {
        for (Contact contact : ship.state().sensors().contacts()) {
            if (contact.track().inbound()
                    && !contact.plot().locked()
                    && contact.track().range() < Math.min(KILOMETRES, SensorRules.range(ship.state()))
                    && ship.state().sensors().locksInUse() < ship.state().locks()) {
                ship.note(NoteKind.GOOD, "refit.third_lock.used", contact.label());
                Probe.classifyAndLock(ship, contact);
            }
        }
    }
}
