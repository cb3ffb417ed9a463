package sbm.cli.command;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sbm.cli.frame.Report;
import sbm.estimation.Fit;
import sbm.estimation.Method;
import sbm.estimation.search.Candidate;
import sbm.estimation.search.Selection;

/** How {@code sbm fit} chose its model. Both parts are empty under the Ising method, which does not choose. */
final class SelectionReport {
    private static final int PRINTED_MODELS = 6;
    private static final double WEAK_EVIDENCE = 3;

    private SelectionReport() {}

    static Report verdict(Fit fit) {
        Selection selection = fit.selection();
        if (selection == null) {
            return new Report();
        }
        Report report = new Report().put("evidence", selection.evidence()).put("at_max_blocks", selection.atLimit());
        if (selection.detectable()) {
            report.line(
                    "Blocks are %sdetectable: the best model with several scores %.1f nats above one block.",
                    selection.evidence() < WEAK_EVIDENCE ? "only just " : "", selection.evidence());
        } else if (Double.isFinite(selection.evidence())) {
            report.line(
                    "No blocks are detectable: the best model with several scores %.1f nats below one block.",
                    Math.max(0, -selection.evidence()));
        } else if (fit.method() == Method.SPECTRAL) {
            report.line("No blocks are detectable: the spectrum gave no model with several to try.");
        }
        if (selection.atLimit()) {
            report.line("The search stopped at its largest number of blocks; --max-blocks raises that.");
        }
        return report;
    }

    static Report candidates(Fit fit) {
        Selection selection = fit.selection();
        if (selection == null) {
            return new Report();
        }
        List<Candidate> ranked = selection.candidates().stream()
                .sorted(Comparator.comparingDouble(Candidate::score).reversed())
                .toList();
        Map<String, Double> best = new LinkedHashMap<>();
        ranked.forEach(candidate -> best.putIfAbsent(
                FitReport.describeModel(candidate.blocks(), candidate.degreeCorrected()), candidate.score()));
        double chosen = best.getOrDefault(FitReport.describeModel(fit.blocks(), fit.degreeCorrected()), Double.NaN);
        Report report = new Report()
                .put("score", chosen)
                .put(
                        "candidates",
                        selection.candidates().stream()
                                .map(SelectionReport::keys)
                                .toList())
                .put("spectrum", selection.spectrum())
                .line("Scores in nats, relative to the fit (result.json has every candidate):");
        best.entrySet().stream()
                .limit(PRINTED_MODELS)
                .forEach(model -> report.line("  %-28s %10.1f", model.getKey(), model.getValue() - chosen));
        return report;
    }

    private static Report keys(Candidate candidate) {
        return new Report()
                .put("blocks", candidate.blocks())
                .put("degree_corrected", candidate.degreeCorrected())
                .put("start", candidate.start())
                .put("log_likelihood", candidate.logLikelihood())
                .put("score", candidate.score())
                .put("sweeps", candidate.sweeps())
                .put("outcome", candidate.outcome());
    }
}
