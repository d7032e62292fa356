package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import javafx.scene.control.Label;

/** The card that shows who holds a station, and who is working on each of its tasks. */
final class StationCard {
    final Panel plate;

    private final Station station;
    private final Label holder = Boxes.styled(Type.LEAD.label(""), "holder");
    private final RowList jobs;

    StationCard(Look look, Station station) {
        this.station = station;
        jobs = new RowList(look, "jobs-" + Keys.of(station), "jobs.none", Boxes.TIGHT);
        Label name = Boxes.unsqueezed(Boxes.styled(
                Type.HEADING.label(look.texts().name("station", station), Tone.of(station)), "station-name"));
        plate = Tone.of(station).on(CompactPlates.compact(Boxes.row(Boxes.GAP, name, Boxes.spring(), holder), jobs));
        plate.setId("post-" + Keys.of(station));
        plate.setPrefWidth(0);
        plate.setMinWidth(0);
        Boxes.growing(plate);
    }

    void show(ViewscreenModel model) {
        holder.setText(model.holder(station));
        jobs.show(model.jobs(station));
    }
}
