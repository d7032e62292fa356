package dogwatch.app.lights;

import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.format.lights.LightsReader;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.lights.sacn.SacnSource;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.RuleCommand;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/** A stream of lights on a stepped clock, with a ship that a test can change and a record of every packet. */
final class SteppedLights {
    static final UUID CID = UUID.fromString("00112233-4455-4677-8899-aabbccddeeff");

    private static final ShipState START = ShipSimulation.begin(
                    ScenarioReader.read("""
            {version: 3, name: 'Test', events: [{at: 500, when: {flag: 'Hatch Open'}, outcomes: {type: 'cue', value: 'x'}},
              {at: 400, outcomes: {type: 'set_flag', target: 'Hatch Open'}}]}""", "test", List.of()).scenario(), 1)
            .state();

    /** A packet as a receiver reads it, by the offsets in the standard's table. */
    record Packet(long at, ByteBuffer bytes) {
        boolean isData() {
            return bytes.getInt(18) == 4;
        }

        int sequence() {
            return bytes.get(111) & 0xff;
        }

        boolean terminated() {
            return bytes.get(112) == 0x40;
        }

        int universe() {
            return bytes.getShort(113) & 0xffff;
        }

        int level(int channel) {
            return bytes.get(125 + channel) & 0xff;
        }
    }

    final LightsFile file;
    final LightStream stream;
    final List<Packet> packets = new ArrayList<>();
    ShipState ship = START;
    String watchId = "first";
    boolean networkUp = true;
    boolean ended;
    long now;

    SteppedLights(String heading, String fixtures) {
        file = LightsReader.read("{" + heading + ", fixtures: [" + fixtures + "]}", "test");
        stream = new LightStream(
                file,
                CID,
                (universe, bytes) -> networkUp && packets.add(new Packet(now, ByteBuffer.wrap(bytes))),
                view());
    }

    SteppedLights(String fixtures) {
        this("address: '127.0.0.1'", fixtures);
    }

    private ShipView view() {
        return new ShipView(watchId, ship, Set.of(), null);
    }

    SteppedLights run(long millis) {
        for (long end = now + millis; now < end && !ended; now += SacnSource.TICK_MILLIS) {
            ended = !stream.tick(now, view());
        }
        return this;
    }

    SteppedLights order(RuleCommand command) {
        ship = ShipSimulation.apply(ship, command).state();
        return this;
    }

    SteppedLights log(ShipEvent event) {
        int last =
                ship.log().isEmpty() ? 0 : ship.log().get(ship.log().size() - 1).number();
        ship = ship.logging(List.of(new ShipState.LogEntry(last + 1, ship.now(), event)));
        return this;
    }

    SteppedLights hit() {
        return log(new ShipEvent.Struck(ContactKind.DEBRIS, Compartment.BRIDGE, 0));
    }

    /** Returns the first so many channels of the latest packet. */
    List<Integer> levels(int channels) {
        return IntStream.rangeClosed(1, channels)
                .mapToObj(packets.get(packets.size() - 1)::level)
                .toList();
    }

    /** Runs on, and returns what a channel holds after each tick. */
    List<Integer> trace(int channel, long millis) {
        List<Integer> levels = new ArrayList<>();
        for (long passed = 0; passed < millis; passed += SacnSource.TICK_MILLIS) {
            levels.add(run(SacnSource.TICK_MILLIS).levels(channel).get(channel - 1));
        }
        return levels;
    }
}
