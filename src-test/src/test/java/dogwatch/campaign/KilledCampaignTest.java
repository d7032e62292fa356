package dogwatch.campaign;

import static dogwatch.campaign.CampaignFolder.NAME;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.VerySlow;
import dogwatch.cli.Child;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.offwatch.model.LedgerEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A campaign that is killed again and again must come to exactly where an unbroken one does. */
@VerySlow
class KilledCampaignTest {
    private static final int LEGS = 2;

    /** The moments at which the victim is killed, in order. It names each just before it happens. */
    private static final List<String> MOMENTS =
            List.of("buying", "setting out", "in a leg", "arriving", "on the chart");

    @TempDir
    Path folder;

    /** Goes on with the folder's campaign. It waits at the end, so that the kill always finds it. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) throws IOException {
            play(new CampaignFolder(Path.of(args[0])), System.out::println);
            System.in.readAllBytes();
        }
    }

    private static void play(CampaignFolder home, Consumer<String> announce) {
        home.open(NAME);
        while (home.campaign().history().legs() < LEGS || home.campaign().stage() == Campaign.Stage.ON_A_LEG) {
            if (home.campaign().stage() == Campaign.Stage.ON_A_LEG) {
                long left = ShipTime.millis(home.ship().scenario().duration())
                        - home.ship().now();
                announce.accept(left > 5000 ? "in a leg" : "arriving");
                home.ships
                        .advance(left > 5000 ? Math.min(60_000, left - 5000) : 60_000)
                        .join();
            } else if (home.campaign().step() < 3) {
                announce.accept("buying");
                home.decide(new CampaignCommand.BuyPart());
            } else {
                announce.accept(home.campaign().history().legs() == 0 ? "setting out" : "on the chart");
                home.setOut();
            }
        }
        announce.accept("done");
    }

    @Test
    @Timeout(300)
    void nothingIsLostPaidTwiceOrDealtAnew() throws Exception {
        Path killed = folder.resolve("killed");
        for (String moment : MOMENTS) {
            Process victim = Child.java(List.of(), Victim.class, killed.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                // A kill can land just after the next moment too, and the victim is then killed at a later one.
                assertThat(victim.inputReader()
                                .lines()
                                .filter(line -> line.equals(moment) || line.equals("done"))
                                .findFirst())
                        .isPresent();
            } finally {
                victim.destroyForcibly().waitFor();
            }
        }

        try (CampaignFolder survivor = new CampaignFolder(killed);
                CampaignFolder unbroken = new CampaignFolder(folder.resolve("unbroken"))) {
            play(survivor, moment -> {});
            play(unbroken, moment -> {});

            assertThat(survivor.campaign()).isEqualTo(unbroken.campaign());
            assertThat(wages(survivor)).hasSize(LEGS).isEqualTo(wages(unbroken));
        }
    }

    private static List<LedgerEntry> wages(CampaignFolder home) {
        return Lists.without(home.deck().view().join().ledger(), entry -> entry.cause() != LedgerEntry.Cause.WAGES);
    }
}
