package service

import "context"

// features holds the parts that the service's own methods call on.
type features struct{}

// addFeatures is the one place where a feature gets what it needs and adds its routes, pages and jobs.
func (s *Service) addFeatures(ctx context.Context) error {
	return nil
}
