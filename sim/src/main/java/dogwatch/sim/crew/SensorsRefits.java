package dogwatch.sim.crew;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.refits.RefitTerms;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.refits.FalseColours;
import dogwatch.sim.ship.rules.refits.PointDefence;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How the AI crew use the refits of Sensors. */
final class SensorsRefits implements RefitPlanner {
    /** A bot fires when the hit is this many of its reaction times away, so a slow one dares not wait for close range. */
    private static final double REACTIONS_BEFORE_A_HIT = 15;

    private static final double DECOY_SECONDS = 15;
    private static final double HIGH_ATTENTION = 80;

    /** A threat that is still not locked this near, in kilometres, gets a probe. */
    private static final double PRESSING_RANGE = 50;

    private static final long SEARCH_MILLIS = 8000;

    private final BotView view;
    private final ShipState ship;
    private final SkillProfile profile;

    SensorsRefits(BotView view, SkillProfile profile) {
        this.view = view;
        this.profile = profile;
        ship = view.ship();
    }

    @Override
    public List<PanelCommand> urgent() {
        List<PanelCommand> wishes = new ArrayList<>();
        boolean shotComing = ship.sensors().warnings().stream()
                .anyMatch(threat ->
                        threat.kind() == ContactKind.RAIDER && RefitPlanner.hitsWithin(ship, threat, decoySeconds()));
        if (shotComing || ship.sensors().attention() > HIGH_ATTENTION) {
            wishes.add(RefitCommand.UseRefit.of(Refit.DECOY));
        }
        PointDefence.target(ship)
                .filter(threat -> !RefitEffects.decoyed(ship, threat)
                        && RefitPlanner.hitsWithin(ship, threat, profile.reactionSeconds() * REACTIONS_BEFORE_A_HIT))
                .ifPresent(threat -> wishes.add(RefitCommand.UseRefit.of(Refit.POINT_DEFENCE)));
        for (Contact contact : ship.sensors().contacts()) {
            boolean outOfReach = contact.track().range() > SensorRules.range(ship);
            boolean late = !contact.identified() && contact.track().range() < PRESSING_RANGE;
            if (contact.track().inbound() && !contact.plot().locked() && (late || outOfReach)) {
                wishes.add(RefitCommand.UseRefit.at(Refit.PROBE, contact.id()));
            }
        }
        return wishes;
    }

    /** Sends a probe for a contact that an order wants, and that the sweep does not reach. The last is kept for a threat. */
    @Override
    public List<PanelCommand> optional() {
        List<PanelCommand> wishes = new ArrayList<>();
        if (ship.refits().spent(Refit.PROBE) + 1 >= RefitTerms.of(Refit.PROBE).charges()) {
            return wishes;
        }
        List<Condition> overdue = view.wanted(task -> ship.now() - task.createdAt() > SEARCH_MILLIS);
        BotView.only(Condition.OfContact.class, overdue)
                .filter(goal -> !ship.meets(goal))
                .forEach(goal -> {
                    Optional<Contact> contact = ship.sensors().contact(goal.contactId());
                    if (contact.isEmpty()) {
                        wishes.add(RefitCommand.UseRefit.of(Refit.PROBE));
                    } else if (contact.get().track().range() > SensorRules.range(ship)) {
                        wishes.add(RefitCommand.UseRefit.at(Refit.PROBE, goal.contactId()));
                    }
                });
        return wishes;
    }

    @Override
    public boolean neededSoon() {
        return ship.sensors().warnings().stream()
                .anyMatch(threat -> (threat.kind() != ContactKind.FLARE && ready(Refit.POINT_DEFENCE))
                        || (threat.kind() == ContactKind.RAIDER && ready(Refit.DECOY)));
    }

    /** The decoy waits while there is still time for false colours to turn the raider away for nothing. */
    private double decoySeconds() {
        return ship.fitted(Refit.FALSE_COLOURS) ? ShipTime.exactSeconds(FalseColours.NOTICE_MILLIS) - 1 : DECOY_SECONDS;
    }

    private boolean ready(Refit refit) {
        return ship.fitted(refit) && ship.refits().ready(refit, ship.now());
    }
}
