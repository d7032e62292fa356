package dogwatch.app.lights;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.lights.SteppedLights.Packet;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SacnRulesTest {
    private static final String LAMP = "{id: 'lamp', type: 'rgb', channel: 510}";

    @Test
    void aDataPacketHasTheStandardsLayout() {
        SteppedLights lights =
                new SteppedLights("address: '127.0.0.1', universe: 63999, priority: 200, name: 'Zoë'", LAMP).run(25);
        assertThat(HexFormat.of().formatHex(lights.packets.get(0).bytes().array()))
                .isEqualTo("00100000" + "4153432d45312e3137000000" + "726e00000004" + "00112233445546778899aabbccddeeff"
                        + "725800000002" + "5a6fc3ab" + "00".repeat(60) + "c8" + "0000" + "00" + "00" + "f9ff"
                        + "720b02a1000000010201" + "00" + "00".repeat(509) + "00ff00");
    }

    @Test
    void levelsAreRepeatedThreeTimesAndThenKeptAlive() {
        List<Long> times = new SteppedLights(LAMP)
                .run(30_000).packets.stream().map(Packet::at).toList();
        assertThat(times).startsWith(0L, 25L, 50L, 75L).hasSizeGreaterThan(30);
        for (int index = 4; index < times.size(); index++) {
            assertThat(times.get(index) - times.get(index - 1)).isBetween(800L, 1000L);
        }
    }

    @Test
    void eachUniverseCountsItsOwnPacketsAndWraps() {
        SteppedLights lights = new SteppedLights(
                        LAMP + ", {id: 'b', type: 'rgb', channel: 510, universe: 2, effect: 'pulse'}")
                .run(15_000);
        Map<Integer, List<Packet>> universes = lights.packets.stream().collect(Collectors.groupingBy(Packet::universe));
        assertThat(universes).containsOnlyKeys(1, 2);
        assertThat(universes.get(2)).hasSizeBetween(300, 44 * 15);
        universes
                .values()
                .forEach(packets -> assertThat(packets)
                        .map(Packet::sequence)
                        .isEqualTo(IntStream.range(0, packets.size())
                                .mapToObj(count -> count % 256)
                                .toList()));
    }

    @Test
    void theEndIsABlackoutAndThenThreeTerminatedPackets() {
        SteppedLights lights =
                new SteppedLights(LAMP + ", {id: 's', type: 'switch', channel: 1, when: {posture: 'green'}}").run(500);
        assertThat(lights.levels(1)).containsExactly(255);
        lights.packets.clear();
        lights.stream.stop();
        assertThat(lights.run(500).ended).isTrue();
        assertThat(lights.packets)
                .map(Packet::terminated)
                .containsExactly(false, false, false, false, true, true, true);
        assertThat(lights.packets).allMatch(packet -> packet.level(1) == 0 && packet.level(511) == 0);
    }

    @Test
    void aMulticastSourceListsItsUniversesEveryTenSeconds() {
        String two = "{id: 'b', type: 'rgb', channel: 1, universe: 300}, " + LAMP;
        List<Packet> lists =
                Lists.without(new SteppedLights("address: 'multicast'", two).run(21_000).packets, Packet::isData);
        assertThat(lists).map(Packet::at).containsExactly(0L, 10_000L, 20_000L);
        assertThat(HexFormat.of().formatHex(lists.get(0).bytes().array()))
                .isEqualTo("00100000" + "4153432d45312e3137000000" + "706c00000008" + "00112233445546778899aabbccddeeff"
                        + "705600000002" + "446f677761746368" + "00".repeat(56) + "00000000" + "700c000000010000"
                        + "0001012c");
        assertThat(new SteppedLights(two).run(21_000).packets).allMatch(Packet::isData);
    }

    @Test
    void aChangeWhileTheNetworkIsDownIsSentAsSoonAsItIsBack() {
        SteppedLights lights = new SteppedLights(LAMP).run(200);
        lights.networkUp = false;
        lights.order(new GameMasterCommand.SetPosture(Posture.RED)).run(400).networkUp = true;
        Packet next = lights.run(25).packets.get(4);
        assertThat(next.level(510)).isEqualTo(255);
        assertThat(next.sequence()).isEqualTo(4);
    }
}
