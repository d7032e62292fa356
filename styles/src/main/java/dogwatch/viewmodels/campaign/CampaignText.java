package dogwatch.viewmodels.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** Short texts about a campaign that several screens show. The texts must include this package's bundle. */
public final class CampaignText {
    private CampaignText() {}

    /** Names the sector, with its number unless it is the last run. */
    public static String sector(Campaign campaign, Texts texts) {
        SectorKind kind = campaign.sector().kind();
        String place = texts.name("sector", kind);
        return kind == SectorKind.APPROACH
                ? place
                : texts.get(
                        "bar.sector",
                        campaign.position().sector(),
                        campaign.chart().size() - 1,
                        place);
    }

    public static String terms(Contract contract, Texts texts) {
        return texts.get(
                contract.forfeit() > 0 ? "contract.terms" : "contract.terms_free",
                contract.about(),
                contract.fee(),
                contract.forfeit());
    }

    public static List<String> losses(CampaignShip ship, Texts texts) {
        List<String> lost = new ArrayList<>();
        if (!ship.abandoned().isEmpty()) {
            lost.add(texts.get("ship.abandoned", ship.abandoned().size()));
        }
        if (ship.isolatedCoolant() > 0) {
            lost.add(texts.get("ship.isolated", ship.isolatedCoolant()));
        }
        if (!ship.injuries().isEmpty()) {
            lost.add(texts.get("ship.hurt", ship.injuries().size()));
        }
        return lost;
    }

    public static Tone toneOfLead(int days) {
        if (days < 0) {
            return Tone.DANGER;
        }
        return days <= 1 ? Tone.CAUTION : Tone.GOOD;
    }

    /** Returns the name of a dock's picture and of its line. An imported chart may have a port with none of its own. */
    public static String dockKey(Stop stop, Texts texts) {
        return texts.find("port.line." + stop.id()).isPresent() ? stop.id() : "outpost";
    }
}
