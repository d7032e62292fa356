package dogwatch.sim.crew;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Skill;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How well the AI crew work.
 *
 * @param skills in the order of {@link Station}
 * @param byHand whether they leave the games alone and do every task by hand
 */
@RecordBuilder
public record Roster(List<Skill> skills, boolean byHand) implements RosterBuilder.With {
    /** The crew that a player sails with. */
    public static final Roster USUAL = of(Skill.EXPERT);

    public Roster {
        skills = List.copyOf(skills);
    }

    public static Roster of(Skill skill) {
        return new Roster(Collections.nCopies(Station.values().length, skill), false);
    }

    public Skill at(Station station) {
        return skills.get(Keys.position(station));
    }

    public Roster with(Station station, Skill skill) {
        List<Skill> changed = new ArrayList<>(skills);
        changed.set(Keys.position(station), skill);
        return new Roster(changed, byHand);
    }
}
