package dogwatch.app.lights;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.lights.SteppedLights.Packet;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Measures flashes in the packets themselves, while everything that can move a lamp happens at random. */
class LampFlashesTest {
    private static final int CHANNELS = 13;
    private static final int SMOKE = 13;
    private static final String FIXTURES = """
            {id: 'a', type: 'rgb', channel: 1},
            {id: 'b', type: 'rgbw', channel: 4, follow: true, rules: [{cue: 'c0', seconds: 0.2, colour: 'black'},
              {cue: 'c1', seconds: 0.3, effect: 'flash'}, {when: {posture: 'yellow'}, colour: 'pink', effect: 'flicker'}]},
            {id: 'c', type: 'rgb', channel: 8, cue: 'c2', seconds: 0.2, colour: 'red'},
            {id: 'd', type: 'dimmer', channel: 11, when: {posture: 'red'}},
            {id: 'e', type: 'dimmer', channel: 12, when: {gauge: 'battery', at_most: 50}, effect: 'pulse'},
            {id: 'f', type: 'switch', channel: 13, max_seconds: 2, rules: [{cue: 'c0', seconds: 0.5}, {when: {posture: 'red'}}]}""";

    @Property(tries = 60, seed = "131")
    void noStormMakesAChannelOrTheRoomFlashMoreThanThreeTimesInASecond(@ForAll long seed) {
        List<Packet> packets = storm(seed).packets;
        for (int channel = 1; channel <= CHANNELS; channel++) {
            int each = channel;
            assertThat(mostSwingsInASecond(packets, packet -> packet.level(each), 1))
                    .as("channel " + channel)
                    .isLessThanOrEqualTo(6);
        }
        // Each channel is rounded by itself, so a sum can waver by one for each.
        ToIntFunction<Packet> room =
                packet -> IntStream.rangeClosed(1, CHANNELS).map(packet::level).sum();
        assertThat(mostSwingsInASecond(packets, room, CHANNELS + 1))
                .as("the room")
                .isBetween(2, 6);
    }

    @Property(tries = 30, seed = "132")
    void noStormKeepsASwitchOnTooLongOrMakesItChatter(@ForAll long seed) {
        SteppedLights lights = storm(seed);
        long changedAt = -1000;
        long totalOn = 0;
        int level = 0;
        for (Packet packet : lights.packets) {
            assertThat(packet.level(SMOKE)).isIn(0, 255);
            if (packet.level(SMOKE) != level) {
                long lasted = packet.at() - changedAt;
                if (level == 0) {
                    assertThat(lasted).isGreaterThanOrEqualTo(1000);
                } else {
                    assertThat(lasted).isLessThanOrEqualTo(2000);
                    totalOn += lasted;
                }
                level = packet.level(SMOKE);
                changedAt = packet.at();
            }
        }
        assertThat(level).isZero();
        assertThat(totalOn).isLessThanOrEqualTo(2000 + lights.now / 4);
    }

    @Test
    void theMeasureCatchesFourFlashesInASecond() {
        List<Packet> packets = IntStream.range(0, 20)
                .mapToObj(index -> new Packet(index * 125L, ByteBuffer.allocate(0)))
                .toList();
        assertThat(mostSwingsInASecond(packets, packet -> (int) (packet.at() % 250), 1))
                .isGreaterThan(6);
    }

    private static SteppedLights storm(long seed) {
        Random random = new Random(seed);
        SteppedLights lights = new SteppedLights(FIXTURES);
        int longestLull = 25 + random.nextInt(400);
        while (lights.now < 10_000) {
            ShipState ship = lights.ship;
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> lights.hit();
                case 3, 4, 5 -> lights.log(new ShipEvent.Cue("c" + random.nextInt(3)));
                case 6, 7 ->
                    lights.ship = ship.withPosture(List.of(Posture.values()).get(random.nextInt(3)));
                case 8 -> lights.ship = ship.withPower(ship.power().withBattery(random.nextBoolean() ? 5 : 90));
                case 9 -> lights.ship = ship.withModeration(ship.moderation().withPaused(random.nextInt(3) == 0));
                case 10 ->
                    lights.stream.test(
                            random.nextInt(4) == 0
                                    ? List.of(lights.file.fixtures().get(random.nextInt(6)))
                                    : List.of());
                default -> {
                    lights.ship = ship.withStanding(
                            random.nextInt(3) == 0 ? ShipState.Standing.LOST : ShipState.Standing.RUNNING);
                    lights.log(new ShipEvent.WatchEnded(ShipState.Standing.LOST));
                }
            }
            lights.run(random.nextInt(longestLull));
        }
        lights.stream.stop();
        return lights.run(1000);
    }

    /** Counts the rises and falls of at least that size which touch one second. A flash is one of each. */
    private static int mostSwingsInASecond(List<Packet> packets, ToIntFunction<Packet> measure, int least) {
        List<Long> turns = new ArrayList<>();
        int extreme = 0;
        int direction = -1;
        for (Packet packet : packets) {
            int level = measure.applyAsInt(packet);
            if ((level - extreme) * direction > 0) {
                extreme = level;
            } else if (Math.abs(level - extreme) >= least) {
                direction = -direction;
                extreme = level;
                turns.add(packet.at());
            }
        }
        // A small swing may be seen late, so only those that begin within the second are counted for a sum.
        int underWay = least == 1 ? 1 : 0;
        return turns.stream()
                .mapToInt(from -> underWay
                        + (int) turns.stream()
                                .filter(at -> at >= from && at < from + 1000)
                                .count())
                .max()
                .orElse(0);
    }
}
