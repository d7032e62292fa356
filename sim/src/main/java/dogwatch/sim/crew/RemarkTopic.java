package dogwatch.sim.crew;

import static dogwatch.sim.contract.Station.COMMAND;
import static dogwatch.sim.contract.Station.ENGINEERING;
import static dogwatch.sim.contract.Station.LIFE_SUPPORT;
import static dogwatch.sim.contract.Station.SENSORS;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import java.util.List;
import java.util.stream.IntStream;

/** What the AI crew remark on, most pressing first. Each topic lists who speaks each of its lines. */
public enum RemarkTopic {
    HURT(LIFE_SUPPORT, COMMAND, ENGINEERING, SENSORS),
    NEAR_MISS(SENSORS, ENGINEERING, LIFE_SUPPORT, COMMAND, ENGINEERING),
    HIT(ENGINEERING, LIFE_SUPPORT, COMMAND, SENSORS, ENGINEERING, LIFE_SUPPORT, COMMAND),
    FIRE(LIFE_SUPPORT, ENGINEERING, COMMAND, LIFE_SUPPORT, SENSORS),
    BREACH(LIFE_SUPPORT, ENGINEERING, COMMAND),
    RAIDER(SENSORS, COMMAND, LIFE_SUPPORT),
    WARNING(SENSORS, COMMAND, ENGINEERING, SENSORS, LIFE_SUPPORT),
    WORSE(ENGINEERING, SENSORS, COMMAND, LIFE_SUPPORT),
    TROUBLE(ENGINEERING, SENSORS, LIFE_SUPPORT, COMMAND, ENGINEERING),
    FAILURE(COMMAND, LIFE_SUPPORT, ENGINEERING, SENSORS, LIFE_SUPPORT),
    CURED(ENGINEERING, SENSORS, LIFE_SUPPORT, COMMAND, ENGINEERING, LIFE_SUPPORT),
    WIN(ENGINEERING, LIFE_SUPPORT, SENSORS, COMMAND, ENGINEERING, LIFE_SUPPORT),
    CHOICE(ENGINEERING, LIFE_SUPPORT, COMMAND, SENSORS),
    OPEN_SPACE(SENSORS, COMMAND),
    DEBRIS_FIELD(ENGINEERING, LIFE_SUPPORT),
    NEBULA(SENSORS, LIFE_SUPPORT),
    STAR(ENGINEERING, LIFE_SUPPORT),
    PATROLLED(COMMAND, SENSORS),
    RED_ALERT(COMMAND, LIFE_SUPPORT, ENGINEERING),
    ALL_CLEAR(COMMAND, SENSORS, LIFE_SUPPORT),
    LOW_HULL(ENGINEERING, SENSORS, COMMAND),
    LOW_AIR(LIFE_SUPPORT, COMMAND),
    LOW_PARTS(ENGINEERING, COMMAND, LIFE_SUPPORT),
    LOW_MORALE(LIFE_SUPPORT, ENGINEERING, COMMAND),
    CALM(SENSORS, LIFE_SUPPORT, ENGINEERING, COMMAND, SENSORS, LIFE_SUPPORT, ENGINEERING, COMMAND);

    /** One line, by its key in {@code remarks.properties}, and the station whose crew member says it. */
    public record Line(String key, Station speaker) {}

    @SuppressWarnings("ImmutableEnumChecker") // an unmodifiable list
    private final List<Station> speakers;

    RemarkTopic(Station... speakers) {
        this.speakers = List.of(speakers);
    }

    public List<Line> lines() {
        return IntStream.range(0, speakers.size())
                .mapToObj(index -> new Line("remark." + Keys.of(this) + "." + (index + 1), speakers.get(index)))
                .toList();
    }
}
