package dogwatch.sim.crew;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.model.hands.HandId;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How well the AI crew work.
 *
 * @param byHand whether they leave the games alone and do every task by hand
 * @param firstChoice whether they always take the first lane, answer and cure, and judge nothing
 * @param answers for each decision that is listed, the option to take if it opens in time
 * @param hands the hands that bots hold as a player would. It is empty unless a run asks for them
 */
@RecordBuilder
public record CrewSkills(
        Map<Station, Skill> skills,
        boolean byHand,
        boolean firstChoice,
        Map<String, String> answers,
        Map<HandId, Skill> hands)
        implements CrewSkillsBuilder.With {
    /** The default skills of a player's AI crew. */
    public static final CrewSkills USUAL = of(Skill.EXPERT);

    public CrewSkills {
        skills = Collections.unmodifiableMap(new EnumMap<>(skills));
        answers = Collections.unmodifiableMap(new TreeMap<>(answers));
        hands = Collections.unmodifiableMap(new TreeMap<>(hands));
    }

    public static CrewSkills of(Skill skill) {
        Map<Station, Skill> skills = new EnumMap<>(Station.class);
        Stream.of(Station.values()).forEach(station -> skills.put(station, skill));
        return new CrewSkills(skills, false, false, new TreeMap<>(), new TreeMap<>());
    }

    public Skill at(Station station) {
        return requireNonNull(skills.get(station));
    }

    public CrewSkills with(HandId hand, Skill skill) {
        Map<HandId, Skill> changed = new TreeMap<>(hands);
        changed.put(hand, skill);
        return withHands(changed);
    }

    public CrewSkills with(Station station, Skill skill) {
        Map<Station, Skill> changed = new EnumMap<>(skills);
        changed.put(station, skill);
        return withSkills(changed);
    }
}
