"""Times one job in the fastest Python library known for it, on one thread.

usage: peers.py JOB [EDGE_LIST]; prints the seconds for one unit of the job. Jobs named process_* only do the work,
because their whole process is timed.
"""
import os
import statistics
import sys
import time

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import numpy

COUPLING = -0.5 / 10**0.5


def seconds(call, repeats=3):
    def once():
        start = time.perf_counter()
        call()
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(repeats))


def edges(path):
    return numpy.loadtxt(path, dtype=numpy.int64)


def in_graph_tool(path):
    import graph_tool

    graph = graph_tool.Graph(directed=False)
    graph.add_edge_list(edges(path))
    return graph


def in_igraph(path):
    import igraph

    return igraph.Graph(edges=edges(path))


def generate():
    from networkit.generators import ClusteredRandomGraphGenerator

    return seconds(ClusteredRandomGraphGenerator(10**6, 2, 15e-6, 5e-6).generate)


def read(path):
    import graph_tool  # noqa: F401  (loaded before the clock starts)

    return seconds(lambda: in_graph_tool(path))


def components(path):
    import networkit

    graph = networkit.graphio.EdgeListReader(" ", 0).read(path)
    return seconds(lambda: networkit.components.ConnectedComponents(graph).run())


def biconnected(path):
    from graph_tool.topology import label_biconnected_components

    graph = in_graph_tool(path)
    return seconds(lambda: label_biconnected_components(graph))


def triangles(path):
    return seconds(in_igraph(path).list_triangles)


def cycles(path):
    graph = in_igraph(path)
    return seconds(lambda: graph.simple_cycles(min=3, max=7), 1)


def swap(path):
    graph = in_igraph(path)

    def steps():
        for _ in range(1000):
            graph.rewire(1)
            max(graph.connected_components().sizes())

    return seconds(steps) / 1000


def ising(path):
    from graph_tool.dynamics import IsingGlauberState, IsingMetropolisState

    graph = in_graph_tool(path)
    updates = 50 * graph.num_vertices()
    states = [kind(graph, beta=1.0, w=COUPLING) for kind in (IsingGlauberState, IsingMetropolisState)]
    return min(seconds(lambda: state.iterate_async(niter=updates)) for state in states) / updates


def bethe(path):
    from graph_tool.dynamics import IsingBPState

    graph = in_graph_tool(path)
    state = IsingBPState(graph, x=COUPLING, converge=False)
    return seconds(lambda: state.iterate(parallel=False, update_marginals=False)) / graph.num_edges()


def process_bethe_hessian(path):
    from scipy import sparse
    from scipy.sparse.linalg import eigsh
    from sklearn.cluster import KMeans
    from sklearn.preprocessing import normalize

    ends = edges(path)
    nodes = ends.max() + 1
    upper = sparse.coo_array((numpy.ones(len(ends)), ends.T), shape=(nodes, nodes))
    adjacency = (upper + upper.T).tocsr()
    degrees = adjacency.sum(axis=0)
    radius = (degrees @ degrees / degrees.sum() - 1) ** 0.5
    diagonal = sparse.diags_array(degrees + radius**2 - 1)
    values, vectors = zip(*(eigsh(diagonal + sign * radius * adjacency, 2, which="SA", tol=1e-4) for sign in (-1, 1)))
    lowest = numpy.hstack(vectors)[:, numpy.hstack(values).argsort()[:2]]
    KMeans(2, n_init=10).fit_predict(normalize(lowest))


def process_description_length(path):
    from graph_tool.all import minimize_blockmodel_dl

    minimize_blockmodel_dl(in_graph_tool(path))


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]))
