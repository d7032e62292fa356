package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.model.WayOffer;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.EncounterPlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.StopKind;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Deals encounters to the ways from the ship's stop. A deal depends only on the campaign, so it is the same after a crash. */
final class EncounterDealer {
    /** How many times as likely as another encounter it is that a thread goes on, or begins. */
    private static final int WEIGHT_OF_A_SEQUEL = 12;

    private static final int WEIGHT_OF_A_NEW_THREAD = 2;

    /** One that is written for a kind of stop is likelier there, or it would hardly ever come. */
    private static final int WEIGHT_OF_A_LOCAL = 3;

    private static final int LONG_LEG_SECONDS = 480;
    private static final int USUAL_LEG_SECONDS = 420;
    private static final double SECOND_ON_A_LONG_LEG = 0.5;
    private static final double SECOND_ON_A_USUAL_LEG = 0.2;

    private final Campaign campaign;
    private final CampaignContent content;
    private final Rng rng;

    /** The ship as it would start a leg, against which the encounters' conditions are tested. */
    private final ShipState ship;

    EncounterDealer(Campaign campaign, CampaignContent content) {
        this.campaign = campaign;
        this.content = content;
        rng = new Rng(campaign.seed()).split("deal " + campaign.history().legs());
        ship = ShipSimulation.begin(Carryover.emptyLeg(campaign, Lane.OPEN_SPACE), campaign.seed())
                .state();
    }

    List<WayOffer> offers() {
        List<Encounter> dealt = new ArrayList<>();
        List<WayOffer> offers = new ArrayList<>();
        for (Way way : rng.split("order").shuffled(campaign.ways())) {
            Optional<Encounter> encounter = draw(way, "first", each -> !dealt.contains(each));
            encounter.ifPresent(dealt::add);
            offers.add(encounter.map(each -> offer(way, each)).orElse(new WayOffer(way.to(), null, null, false)));
        }
        return offers;
    }

    private WayOffer offer(Way way, Encounter encounter) {
        boolean heard = encounter.followsOn()
                || campaign.fit() == StartingFit.SURVEYOR
                || kindAtTheEndOf(way) != StopKind.UNKNOWN;
        String rumour = encounter.scenario().description();
        return new WayOffer(
                way.to(), encounter.id(), heard && !rumour.isEmpty() ? rumour : null, encounter.followsOn());
    }

    /** Returns the encounters of a leg, in order. If the file of the one that was offered has gone, another takes its place. */
    List<Encounter> encountersOn(Way way) {
        Optional<Encounter> main = campaign.offerFor(way)
                .flatMap(offer -> content.find(offer.encounter()))
                .filter(encounter -> encounter.plan().finale() == finale())
                .or(() -> draw(way, "first", any -> true));
        double chance = way.seconds() >= LONG_LEG_SECONDS
                ? SECOND_ON_A_LONG_LEG
                : way.seconds() >= USUAL_LEG_SECONDS ? SECOND_ON_A_USUAL_LEG : 0;
        if (main.isEmpty() || finale() || !rng.split("two " + way.to()).chance(chance)) {
            return main.stream().toList();
        }
        // What was offered on another way lies elsewhere, so it cannot also be met on this one.
        Optional<Encounter> onTheWay = draw(
                way,
                "second",
                each -> each.plan().stops().isEmpty()
                        && each.canShareALegWith(main.get())
                        && campaign.offers().stream()
                                .noneMatch(offer -> each.id().equals(offer.encounter())));
        return Stream.concat(onTheWay.stream(), main.stream()).toList();
    }

    private Optional<Encounter> draw(Way way, String slot, Predicate<Encounter> wanted) {
        List<Encounter> bag = content.encounters().stream()
                .filter(encounter -> mayAppear(encounter, way) && wanted.test(encounter))
                .flatMap(encounter -> Collections.nCopies(weightOf(encounter), encounter).stream())
                .toList();
        return bag.isEmpty()
                ? Optional.empty()
                : Optional.of(rng.split(slot + " " + way.to()).pick(bag));
    }

    private static int weightOf(Encounter encounter) {
        if (encounter.plan().thread() != null) {
            return encounter.followsOn() ? WEIGHT_OF_A_SEQUEL : WEIGHT_OF_A_NEW_THREAD;
        }
        return encounter.plan().stops().isEmpty() ? 1 : WEIGHT_OF_A_LOCAL;
    }

    private boolean mayAppear(Encounter encounter, Way way) {
        EncounterPlan plan = encounter.plan();
        if (plan.finale() || finale()) {
            return plan.finale() && finale() && ship.meetsAll(plan.when());
        }
        return !campaign.history().met().contains(encounter.id())
                && allows(plan.sectors(), campaign.position().sector())
                && allows(plan.lanes(), way.lane())
                && allows(plan.stops(), kindAtTheEndOf(way))
                && ship.meetsAll(plan.when());
    }

    private static <T> boolean allows(List<T> allowed, T value) {
        return allowed.isEmpty() || allowed.contains(value);
    }

    private boolean finale() {
        return campaign.sector().kind() == SectorKind.APPROACH;
    }

    private StopKind kindAtTheEndOf(Way way) {
        return campaign.sector().stop(way.to()).kind();
    }
}
