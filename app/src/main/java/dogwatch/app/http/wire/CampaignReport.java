package dogwatch.app.http.wire;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignEnding;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.Dock;
import dogwatch.sim.campaign.model.Position;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Vote;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.model.WayOffer;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.contract.Message;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.StopKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A campaign as the API reports it.
 *
 * @param lead how many days the pursuer is behind
 * @param stop the id of the stop that the ship is at, or last left
 * @param ways empty unless the ship is at a stop
 */
public record CampaignReport(
        String name,
        Campaign.Stage stage,
        int step,
        int sector,
        int day,
        int lead,
        int credits,
        int parts,
        List<Refit> refits,
        String stop,
        List<CourseOnOffer> ways,
        @Nullable DockOnOffer dock,
        List<String> voters,
        @Nullable CampaignEnding ending) {

    /** One way on from the ship's stop. */
    public record CourseOnOffer(
            String to,
            Message name,
            StopKind kind,
            Lane lane,
            int days,
            int leadAfter,
            @Nullable String rumour) {}

    /** What the ship's stop sells. */
    public record DockOnOffer(
            int parts,
            int partPrice,
            int pointPrice,
            List<RefitOnOffer> refits,
            List<ContractOnOffer> contracts,
            int goodsAllowance) {}

    /** One refit that is for sale. */
    public record RefitOnOffer(Refit refit, int price) {}

    /** One contract that can be taken. */
    public record ContractOnOffer(String contract, Message title, Message terms, int fee, int forfeit) {}

    public static CampaignReport of(CampaignView view) {
        Campaign campaign = view.campaign();
        Position position = campaign.position();
        CampaignShip ship = campaign.ship();
        List<Way> ways = campaign.stage() == Campaign.Stage.AT_A_STOP ? campaign.ways() : List.of();
        return new CampaignReport(
                campaign.name(),
                campaign.stage(),
                campaign.step(),
                position.sector(),
                position.day(),
                position.lead(),
                ship.credits(),
                ship.parts(),
                ship.refits(),
                position.stopId(),
                ways.stream().map(way -> course(campaign, way)).toList(),
                campaign.dock().map(dock -> dock(campaign, dock)).orElse(null),
                view.votes().stream().map(Vote::player).toList(),
                campaign.ending());
    }

    private static CourseOnOffer course(Campaign campaign, Way way) {
        Stop to = campaign.sector().stop(way.to());
        return new CourseOnOffer(
                to.id(),
                to.name(),
                to.kind(),
                way.lane(),
                way.days(),
                campaign.leadAfter(way),
                campaign.offerFor(way).map(WayOffer::rumour).orElse(null));
    }

    private static DockOnOffer dock(Campaign campaign, Dock dock) {
        return new DockOnOffer(
                dock.parts(),
                Prices.ofPart(dock),
                Prices.ofRepair(dock, 1),
                dock.refits().stream()
                        .map(refit -> new RefitOnOffer(refit, Prices.ofRefit(dock, refit)))
                        .toList(),
                dock.contracts().stream()
                        .map(contract -> new ContractOnOffer(
                                contract.id(), contract.title(), contract.about(), contract.fee(), contract.forfeit()))
                        .toList(),
                dock.port() ? campaign.now().goodsAllowance() : 0);
    }
}
