package dogwatch.sim.ship.model.refits;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Refit;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * How the refits have been used in this watch. Which ones are aboard is part of the scenario.
 *
 * @param uses one for each refit that has been used
 * @param rested the hands whom the sick bay has treated, for as long as that lasts
 * @param salvaged the ids of the contacts that the grapple has stripped
 */
@RecordBuilder
public record RefitState(List<RefitUse> uses, List<String> rested, List<String> salvaged)
        implements RefitStateBuilder.With {
    public static final RefitState UNUSED = new RefitState(List.of(), List.of(), List.of());

    public RefitState {
        uses = List.copyOf(uses);
        rested = List.copyOf(rested);
        salvaged = List.copyOf(salvaged);
    }

    public Optional<RefitUse> latest(Refit refit) {
        for (RefitUse use : uses) {
            if (use.refit() == refit) {
                return Optional.of(use);
            }
        }
        return Optional.empty();
    }

    /** Returns the refit's use, if one is running. */
    public Optional<RefitUse> current(Refit refit) {
        return latest(refit).filter(RefitUse::running);
    }

    public boolean running(Refit refit) {
        return current(refit).isPresent();
    }

    public int spent(Refit refit) {
        return latest(refit).map(RefitUse::spent).orElse(0);
    }

    /** Whether the refit has a limit on its uses, and has reached it. */
    public boolean usedUp(Refit refit) {
        RefitTerms terms = RefitTerms.of(refit);
        return terms.limited() && spent(refit) >= terms.charges();
    }

    /** Whether the refit is idle, has cooled down and has a charge left. */
    public boolean ready(Refit refit, long now) {
        return !usedUp(refit)
                && latest(refit)
                        .filter(use -> use.running() || now < use.readyAt())
                        .isEmpty();
    }

    public boolean bypasses(SystemId system) {
        return !uses.isEmpty()
                && current(Refit.BYPASS).filter(use -> use.system() == system).isPresent();
    }

    /** Whether the heat sink is keeping the circuit cold. */
    public boolean chills(SystemId system) {
        return current(Refit.HEAT_SINK).filter(use -> use.system() == system).isPresent();
    }

    /** Whether the blast doors are down around the room. */
    public boolean locksDown(Compartment room) {
        return current(Refit.BLAST_DOORS).filter(use -> use.room() == room).isPresent();
    }

    /** Whether the blast doors keep the door from opening. */
    public boolean bars(Door door) {
        return locksDown(door.one()) || locksDown(door.other());
    }

    /** Whether the refit is running, and is aimed at that contact. */
    public boolean aimedAt(Refit refit, String contactId) {
        return current(refit).filter(use -> contactId.equals(use.contactId())).isPresent();
    }

    public RefitState with(RefitUse next) {
        return withUses(Lists.plus(Lists.without(uses, use -> use.refit() == next.refit()), next));
    }
}
