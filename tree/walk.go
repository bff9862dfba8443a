package tree

import "errors"

// ErrPrune is what an enter handler returns to skip the node's children. The exit handler still runs.
var ErrPrune = errors.New("prune this node")

// A Handler is called for one node. Any error but [ErrPrune] ends the walk.
type Handler func(*Node) error

// A Walker calls handlers by node kind. Enter handlers run before a node's
// children, in pre-order, and exit handlers after them, in post-order. A kind
// that is not in the map gets the default. Any field may be nil.
type Walker struct {
	Enter, Exit               map[string]Handler
	EnterDefault, ExitDefault Handler
}

// Walk visits root and all beneath it, and returns the error that ended the walk.
func (w Walker) Walk(root *Node) error {
	type visit struct {
		node    *Node
		waiting []*Node
	}
	path := []visit{{waiting: []*Node{root}}}
	for {
		top := &path[len(path)-1]
		var err error
		switch {
		case len(top.waiting) > 0:
			n := top.waiting[0]
			top.waiting = top.waiting[1:]
			path = append(path, visit{node: n})
			if err = handle(n, w.Enter, w.EnterDefault); err == nil {
				path[len(path)-1].waiting = n.Children
			}
		case len(path) == 1:
			return nil
		default:
			err = handle(top.node, w.Exit, w.ExitDefault)
			path = path[:len(path)-1]
		}
		if err != nil && !errors.Is(err, ErrPrune) {
			return err
		}
	}
}

func handle(n *Node, byKind map[string]Handler, fallback Handler) error {
	handler, ok := byKind[n.Kind]
	if !ok {
		handler = fallback
	}
	if handler == nil {
		return nil
	}
	return handler(n)
}
